"use strict";
/* exported showOnly, offerWayToMenu, linkToLessons */

const PAGE_TITLE = document.title;

/**
 * Without scripts the page shows everything. With them it shows one section, and of the lessons
 * either their list or one of them.
 * @param {HTMLElement} place
 * @param {HTMLElement} section The same, unless the place is a lesson.
 * @returns {void}
 */
function showOnly(place, section) {
  for (const part of document.querySelectorAll("main > section, .lesson")) {
    part.toggleAttribute("hidden", part !== place && part !== section);
    part.removeAttribute("aria-busy");
  }
  for (const part of document.querySelectorAll("#lessons > p, #lessons-index")) part.toggleAttribute("hidden", place !== section);
  for (const part of document.querySelectorAll("#complaints, .trouble")) part.replaceChildren();

  const links = [...byId("menu", HTMLElement).querySelectorAll("a")];
  const index = links.findIndex(({ hash }) => hash === `#${section.id}`);
  links.forEach((link, at) => link.setAttribute("aria-current", at === index ? "page" : "false"));
  document.title = `${place === section ? links[index].text : place.querySelector("h3")?.textContent} · ${PAGE_TITLE}`;
  /** @type {(link: HTMLAnchorElement | undefined, before: string, after: string) => HTMLElement} */
  const onward = (link, before, after) => (link ? linkTo(link.hash, before, link.text, after) : element("span", ""));
  byId("onward", HTMLElement).replaceChildren(onward(links[index - 1], "← ", ""), onward(links[index + 1], "", " →"));
}

/**
 * In a small window the menu scrolls away, and then a button leads back to it.
 * @returns {void}
 */
function offerWayToMenu() {
  const menu = byId("menu", HTMLElement);
  const button = byId("to-menu", HTMLElement);
  new IntersectionObserver((changes) => changes.forEach(({ isIntersecting }) => (button.hidden = isIntersecting))).observe(menu);
  button.addEventListener("click", () => {
    scrollTo(0, 0);
    menu.querySelector("a")?.focus();
  });
}

/**
 * Has each solver's name that came with the page lead to its lesson, unless it stands in that lesson.
 * @returns {void}
 */
function linkToLessons() {
  for (const name of document.querySelectorAll("main :is(p, li, td) > code, #measurements th[scope=row]")) {
    const lesson = lessonOf(name.textContent ?? "");
    if (lesson && !lesson.contains(name)) name.replaceChildren(linkTo(`#${lesson.id}`, ...name.childNodes));
  }
}
