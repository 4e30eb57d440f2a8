"""Running any detector over an image of any size. Nothing here needs torch or the MM libraries."""
