"""Reading a user's SVG file as plain shapes. Nothing outside the file is ever opened."""
