"""One LaTeX formula to MathML, and from that to Unicode text and Typst."""
