"""Brings what earlier releases stored to today's formats, so that no other module knows an old one."""
