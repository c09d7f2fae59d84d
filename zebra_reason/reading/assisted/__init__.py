"""Reading with a language model, which only translates: the request, the client, and the checks on its reply."""
