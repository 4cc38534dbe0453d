#!/bin/bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail

# Add the compilers that your students use: g++, default-jdk-headless, nodejs.
command -v python3 >/dev/null || { apt-get update && apt-get install -y python3; }
chmod +x "$(dirname "$0")/nqueens"
