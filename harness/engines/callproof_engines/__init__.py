"""Plug-ins that stand in for an engine's device and play a puppet in numpy.

A plug-in replaces the device and the model, never anything that callproof judges. The folder above this one
goes on PYTHONPATH, where its dist-info announces the entry points, so nothing is installed.
"""
