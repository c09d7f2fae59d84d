"""The full-screen views, `watch` and `play`, and the parts that they share."""
