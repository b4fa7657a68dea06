"""PDFs to hand out."""
