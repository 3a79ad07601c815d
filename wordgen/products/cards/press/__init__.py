"""Cards as a commercial printer wants them: bleed, marks, a die line and imposed sheets."""
