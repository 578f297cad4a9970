"""What an actor and its items have in common."""

# plain file: the names are the export's own, and the headings are terms.

from lanthorn.importers.json_node import JsonNode

_BOOKKEEPING = "_id _key _stats type img sort folder flags ownership permission token prototypeToken"


def system_of(document: JsonNode) -> JsonNode:
    """The game's own part of a document. The rest is Foundry's filing."""
    document.pass_over(_BOOKKEEPING)
    return document["system"] if "system" in document else document["data"]


def description_of(system: JsonNode) -> str:
    """What a player may read. The oldest items have a string where later ones have parts."""
    description = system["description"]
    if isinstance(description.value, str):
        return description.prose
    return " ".join(filter(None, (description[part].prose for part in ("value", "special", "notes"))))
