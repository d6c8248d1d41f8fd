"""Sends a page's form as a browser with no JavaScript would."""

from html.parser import HTMLParser


class Forms(HTMLParser):
    """Collects each POST form's action, the values that it would send, its names, and where its buttons send
    it.
    """

    def __init__(self, html):
        super().__init__()
        self.forms, self.select, self.textarea = [], None, None
        self.current = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form" and given.get("method") == "post":
            self.current = {"action": given.get("action"), "values": {}, "names": set(), "targets": set()}
            self.forms.append(self.current)
        if self.current is None:
            return
        name, values = given.get("name"), self.current["values"]
        self.current["names"].add(name)
        if tag == "button":
            self.current["targets"].add(given.get("formaction") or self.current["action"] or "")
        if tag == "input" and name and (given.get("type") not in ("checkbox", "radio") or "checked" in given):
            values.setdefault(name, []).append(given.get("value", "on" if "checked" in given else ""))
        elif tag == "select":
            self.select = name
        elif tag == "option" and (self.select not in values or "selected" in given):
            values[self.select] = [given["value"]]
        elif tag == "textarea":
            self.textarea, values[name] = name, [""]

    def handle_data(self, text):
        if self.textarea:
            self.current["values"][self.textarea][0] += text.removeprefix("\n")

    def handle_endtag(self, tag):
        self.textarea = None
        if tag == "form":
            self.current = None


def form_on(response, names=()):
    """Return the first form that has all these fields or buttons."""
    assert response.status_code in (200, 400), response.status_code
    forms = Forms(response.text).forms
    found = [form for form in forms if set(names) <= form["names"]]
    assert found, f"no form has {set(names) - set().union(*(form['names'] for form in forms))}"
    return found[0]


def submit(client, page, changes=None, on=None):
    """Fill in the form on `page`, or on the response `on` that was got from it earlier."""
    form = form_on(on or client.get(page), changes or {})
    return client.post(form["action"] or page, {**form["values"], **(changes or {})})
