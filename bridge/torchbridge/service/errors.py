"""Why a service cannot start. Each message is for the user."""


class ServiceError(Exception):
    pass
