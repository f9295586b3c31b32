# Why an export file was refused. Each is a clause that follows "because".
export_file_too_large: "it is over {mebibytes} MiB, which is the limit"
export_decompressed_too_large: "it unpacks to over {mebibytes} MiB, which is the limit"
export_invalid_gzip: "it is a gzip file that is damaged or cut short"
export_unrecognized: "it is not an export: /forest export makes one, as a .json or .json.gz file"
export_newer_version: >-
  it is in format {version}, from a newer forestdeep, and this one reads format {supported}:
  ask whoever hosts the bot to upgrade it
export_too_many_entries: "its journal has over {limit} entries, which is the limit"
export_too_many_lines: "its journal has over {limit} lines, which is the limit"
export_too_many_numbers: "its journal has over {limit} dice and readings of paranoia, which is the limit"
export_list_too_long: "its {field} holds more than any campaign can: no list but the journal may pass {limit} items"
export_wrong_type: "on line {line}, its field {field} holds {type}, which no export does"
export_truncated: "it is cut short: download it again"
export_duplicate_field: "its field {field} is given again on line {line}"
export_invalid_utf8: "it is not saved as UTF-8: save it again with that encoding"
export_invalid_json: "its JSON is damaged on line {line}"
export_inconsistent: "it is inconsistent: {cause}"
