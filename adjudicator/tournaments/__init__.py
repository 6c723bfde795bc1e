"""Live tournaments: starts their matches, and takes in the results."""
