# The default card in lines alone. `--ink-saver` does the same to any template.
version: 1
extends: default
description: the default card without its coloured areas
style: outline
