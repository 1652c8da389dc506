"""Picture files to marks: bundled icons, SVG, PNG and JPEG."""
