"""Finds and reads template and bank files."""
