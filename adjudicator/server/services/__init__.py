"""The API's calls, each a function of a request and its caller, whatever carried them."""
