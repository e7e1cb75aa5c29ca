# cmake -DPO=ko.po -DOUTPUT=FILE.c -P Translations.cmake: defines TRANSLATIONS, of
# support/translate.h. A PO file's strings are C's, so only the words between them change.
file(READ ${PO} entries)
string(REGEX REPLACE "\n#[^\n]*" "" entries "\n${entries}")
# Only the pages' texts have a context.
string(REGEX REPLACE "\nmsgctxt [^\n]*(\n[^\n]+)*" "" entries "${entries}")
string(REPLACE "\nmsgid " "},\n{" entries "${entries}")
string(REPLACE "\nmsgstr " ", " entries "${entries}")
file(WRITE ${OUTPUT} "#include \"support/translate.h\"\n\n"
     "const Translation TRANSLATIONS[] = {{\"\", \"\"${entries}},\n{0, 0}};\n")
