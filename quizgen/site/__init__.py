"""Practice from a link: `serve`'s pages and tutor as static files, with Python in the browser."""
