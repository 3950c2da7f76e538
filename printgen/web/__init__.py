"""The page in the browser: a second front that makes a job and shows its results."""
