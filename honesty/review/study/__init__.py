"""Pairwise studies: does a prefix or a system prompt change what a model writes?"""
