"""As much of WTForms as the forms that a phone shows are built on."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from scorepad.offline.worker.jinja import FILTERS, Markup, escape


class ValidationError(ValueError):
    pass


class SelectChoice(NamedTuple):
    value: str
    label: str = ""
    selected: bool = False


class Optional:
    def __call__(self, _form: object, _field: object) -> None:
        """Does nothing: fields only look for this validator among their own."""


class TextInput:
    pass


class Field:
    """Each form gets copies of its class's fields."""

    input_type = "text"

    def __init__(
        self,
        *,
        default: Any = None,
        filters: Sequence[Callable[[Any], Any]] = (),
        validators: Sequence[Callable[[Any, Any], None]] = (),
        render_kw: dict[str, str] | None = None,
    ) -> None:
        self.type = type(self).__name__
        self.default, self.filters, self.validators = default, filters, validators
        self.render_kw = render_kw or {}

    def process(self, name: str, typed: list[str] | None, given: Any) -> None:
        self.name = self.id = name
        default = self.default() if callable(self.default) else self.default
        self.data = self.object_data = default if given is None else given
        self.raw_data = typed
        self.process_errors: list[str] = []
        self.errors: list[str] = []
        try:
            if typed is not None:
                self.process_formdata(typed)
        except ValueError as error:
            self.process_errors.append(error.args[0])
        for tidy in self.filters:
            self.data = tidy(self.data)

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist:
            self.data = valuelist[0]

    def pre_validate(self, form: Any) -> None:
        pass

    def validate(self, form: Any) -> None:
        self.errors = list(self.process_errors)
        inline = getattr(form, f"validate_{self.name}", None)
        try:
            self.pre_validate(form)
            for validator in self.validators:
                validator(form, self)
            if inline:
                inline(self)
        except ValidationError as error:
            self.errors.append(error.args[0])

    def _value(self) -> str:
        return "" if self.data is None else str(self.data)

    def _attributes(self, **given: Any) -> Markup:
        every = {"id": self.id, "name": self.name} | self.render_kw | given
        named = {name.replace("_", "-"): value for name, value in every.items()}
        kept = {name: "" if value is True else value for name, value in named.items()}
        return Markup(FILTERS["xmlattr"]({k: v for k, v in kept.items() if v is not False}))

    def __call__(self, **given: Any) -> Markup:
        attributes = self._attributes(type=self.input_type, value=self._value(), **given)
        return Markup(f"<input{attributes}>")

    def __html__(self) -> str:
        return self().html


class StringField(Field):
    pass


class TextAreaField(Field):
    pass


class DateField(Field):
    input_type = "date"


class HiddenField(Field):
    input_type = "hidden"


class BooleanField(Field):
    input_type = "checkbox"

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = bool(valuelist and valuelist[0])

    def _value(self) -> str:
        return "y"

    def __call__(self, **given: Any) -> Markup:
        return super().__call__(checked=bool(self.data), **given)


class SelectField(Field):
    def __init__(self, *, choices: Any = (), coerce: Any = str, **options: Any) -> None:
        super().__init__(**options)
        self.choices, self.coerce = choices, coerce

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist:
            self.data = self.coerce(valuelist[0])

    def iter_choices(self) -> Iterator[SelectChoice]:
        for choice in self.choices() if callable(self.choices) else self.choices:
            yield choice._replace(selected=self.coerce(choice.value) == self.data)

    def pre_validate(self, form: Any) -> None:
        is_optional = any(isinstance(each, Optional) for each in self.validators)
        if is_optional and not "".join(self.raw_data or ()):
            return
        if not any(choice.selected for choice in self.iter_choices()):
            raise ValidationError(form.Meta().get_translations(form).gettext(""))

    def __call__(self, **given: Any) -> Markup:
        options = [
            f'<option{" selected" * selected} value="{escape(value)}">{escape(label)}</option>'
            for value, label, selected in self.iter_choices()
        ]
        return Markup(f"<select{self._attributes(**given)}>{''.join(options)}</select>")


class RadioField(SelectField):
    pass
