// The explanation as a page of its own.

new Walk();
signOverflow(document);
