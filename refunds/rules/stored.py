from pydantic import BaseModel, ConfigDict


class Stored(BaseModel):
    """A value that is kept in the database as JSON, and that every later release must still read.

    A new field needs a default, which is what older rows then get, and no field is renamed or removed.
    tests/upgrade/test_stored.py holds every subclass to that.
    """

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)
