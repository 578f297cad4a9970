"""The Excel cards that Chinese players keep their investigators on.

`workbook` opens the file, `grid` finds cells by their captions, since layouts vary, and `cards` and `tables` read them.
"""
