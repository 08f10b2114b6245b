"""To come."""


class Image: ...
