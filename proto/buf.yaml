version: v2
lint:
  use: [STANDARD, COMMENTS]
breaking:
  use: [FILE]
  # The baseline has no go_package, without which Go's generator stops. A test holds its value.
  except: [FILE_SAME_GO_PACKAGE]
