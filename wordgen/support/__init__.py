"""What every layer needs: messages, options, limits, files, YAML and workers."""
