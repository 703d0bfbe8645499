"""The actions and their keys, and the abbreviations that type Lean's symbols."""
