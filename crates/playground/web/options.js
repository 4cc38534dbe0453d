"use strict";
/* exported offerOptions */

/**
 * A field for each of a solver's options. One that is left empty keeps its default.
 * @param {Description} solver
 * @returns {HTMLElement[]}
 */
function optionFields({ options }) {
  return options.map(({ name, meaning, values, default: usual }) => {
    const field = Object.assign(element("input", "field"), { name, type: "text", maxLength: 30, autocomplete: "off", autocapitalize: "off" });
    return element("label", "option", element("code", "", name), field, element("span", "aside", `${meaning}: ${values}; by default ${usual}`));
  });
}

/**
 * A form below the boxes, which adds a solver with options of the reader's own.
 * @param {TickBoxes} boxes
 * @returns {void}
 */
function offerOptions(boxes) {
  // The form outlasts each drawing of its section.
  const { signal } = new AbortController();
  const select = element("select", "");
  const fields = element("div", "");
  const refusal = element("div", "");
  refusal.setAttribute("role", "alert");
  const add = element("button", "", "Add to the race");
  const form = element("form", "", element("label", "", "Solver ", select), fields, refusal, add);
  const details = element("details", "", element("summary", "", "Add a solver with options of your own"), form);
  details.id = `${boxes.id}-options`;
  boxes.status.before(details);

  details.addEventListener("toggle", () => meanwhile(refusal, signal, async () => {
    if (select.length) return;
    const racing = boxes.solvers.map(({ name }) => name);
    const solvers = (await ask("solvers", {}, signal)).filter(({ name, options }) => options.length && racing.includes(name));
    select.replaceChildren(...solvers.map(({ name }) => new Option(name)));
    const showFields = () => {
      fields.replaceChildren(...optionFields(solvers[select.selectedIndex]));
      refusal.replaceChildren();
    };
    select.addEventListener("change", showFields);
    showFields();
  }));

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const given = [...fields.querySelectorAll("input")].filter(({ value }) => value.trim());
    const solver = [select.value, ...given.map(({ name, value }) => `${name}=${value.trim()}`)].join(":");
    try {
      const name = await ask("options", { solver }, signal);
      refusal.replaceChildren();
      boxes.tick(name);
    } catch (error) {
      refusal.replaceChildren(element("p", "warning", `It was not added: ${(error instanceof Error && error.message) || "you stopped the work"}.`));
    }
  });
}
