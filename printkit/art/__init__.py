"""Picture files to marks: bundled icons, SVG, PNG, JPEG and WebP."""
