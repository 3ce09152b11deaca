"""Finding and rendering compiled templates. Each is a module of the bundle."""

import sys
from typing import Any

from scorepad.phone.jinja.markup import Markup
from scorepad.phone.jinja.runtime import Context, Namespace, Renderer, Variables, missing

GLOBALS: Variables = {"range": range, "dict": dict, "namespace": Namespace}


def module_of(template: str) -> str:
    return "template_" + template.removesuffix(".html").replace("/", "__")


class Template:
    def __init__(self, name: str) -> None:
        __import__(module_of(name))
        compiled = sys.modules[module_of(name)]
        self.root_render_func: Renderer = compiled.root
        self.blocks: dict[str, Renderer] = compiled.blocks
        self._exports: Namespace | None = None

    def new_context(self, variables: Variables, _shared: bool, local: Variables) -> Context:
        given = {name: value for name, value in local.items() if value is not missing}
        return Context(variables | given, self.blocks)

    def make_module(self, variables: Variables, shared: bool, local: Variables) -> Namespace:
        context = self.new_context(variables, shared, local)
        self.root_render_func(context)
        return Namespace(**{name: context.vars[name] for name in context.exported_vars})

    def _get_default_module(self, _importer: Context | None = None) -> Namespace:
        if self._exports is None:
            self._exports = self.make_module(GLOBALS, True, {})
        return self._exports


_loaded: dict[str, Template] = {}


def get_template(name: str, _parent: str | None = None) -> Template:
    if name not in _loaded:
        _loaded[name] = Template(name)
    return _loaded[name]


def exports_of(name: str) -> Namespace:
    return get_template(name)._get_default_module()


def render(name: str, /, **variables: Any) -> Markup:
    template = get_template(name)
    return Markup(
        "".join(template.root_render_func(template.new_context(GLOBALS, True, variables)))
    )
