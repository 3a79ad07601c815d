"""What is checked in the PDFs of each product: a module a product, with its CHECKS."""
