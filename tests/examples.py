"""Makes up the JSON of any message from its type, so that tests cover new messages without being told of them."""

from msgspec import inspect

from lanthorn.language import Wording


def example(kind, random, word=lambda field: "x", fullness=0.0):
    """`word` gives a text for a field of that name. `fullness` is the chance that an optional field is filled."""

    def value(info, field):
        match info:
            case inspect.Metadata():
                return value(info.type, field)
            case inspect.UnionType():
                return value(random.choice(info.types), field)
            case inspect.StructType():
                chosen = [each for each in info.fields if each.required or random.random() < fullness]
                tag = {info.tag_field: info.tag} if info.tag_field else {}
                return tag | {each.encode_name: value(each.type, each.name) for each in chosen}
            case inspect.TupleType():
                return [value(each, field) for each in info.item_types]
            case inspect.CollectionType():
                return [value(info.item_type, field) for _ in range(max(info.min_length or 0, random.randint(0, 2)))]
            case inspect.DictType():
                return {value(info.key_type, field): value(info.value_type, field)}
            case inspect.StrType():
                return word(field)[: info.max_length]
            case inspect.CustomType() if info.cls is Wording:
                return word(field)
        return _plain(info, random)

    return value(inspect.type_info(kind), "")


def _plain(info, random):
    match info:
        case inspect.LiteralType():
            return random.choice(info.values)
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.IntType() | inspect.FloatType():
            least, most = -(10**18) if info.ge is None else info.ge, 10**18 if info.le is None else info.le
            return min(most, max(least, random.choice((0, 1, 1, 2, 3, 4, 6, 8, 20, 50, 99, -1, least, most))))
        case inspect.NoneType():
            return None
    raise NotImplementedError(f"No example of {info}")
