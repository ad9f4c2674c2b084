"""Country and town at a small scale: ground that is painted into the mat, with trees and houses set on it."""
