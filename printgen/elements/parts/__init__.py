"""These modules are the parts that elements are built from. They are not elements themselves."""
