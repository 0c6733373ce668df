// What every part of the page uses. Text only ever enters the page as text nodes.
/* global WORDS */
/* exported game, say, byId, make, button, hex, address, bytesOf, spaced, overlap,
   paint, grouped, pressOnly */
"use strict";

const byId = id => document.getElementById(id);
const game = JSON.parse(byId("data").textContent);
const language = document.documentElement.lang;

// The phrase of this key, with {0}, {1}... filled in.
function say(key, ...values) {
  const phrase = WORDS[key][language === "fr" ? 1 : 0];
  return phrase.replace(/\{(\d)\}/g, (_, place) => values[place]);
}

// `kind` is a tag and its classes: "span.token.keyword".
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

function button(kind, action, ...children) {
  const element = make(kind, ...children);
  element.addEventListener("click", action);
  return element;
}

function pressOnly(buttons, index) {
  buttons.forEach((each, i) => each.setAttribute("aria-pressed", i === index));
}

const hex = (value, digits = 2) => value.toString(16).toUpperCase().padStart(digits, "0");
const address = value => "&" + hex(value, 4);
const grouped = value => value.toLocaleString(language);
const bytesOf = digits => (digits.match(/../g) || []).map(pair => parseInt(pair, 16));
const spaced = bytes => bytes.map(byte => hex(byte)).join(" ");

// A stretch of memory is {start, end}, without its end.
const overlap = (one, other) => one.start < other.end && other.start < one.end;

// Each sprite is turned into pixels once. A pen that has no ink is clear.
function paint(context, sprite, left, top, inks = game.inks) {
  if (!sprite.pens)
    return;
  if (!sprite.canvas) {
    const {width, pens} = sprite, image = new ImageData(width, pens.length / width);
    const colours = inks.map(ink => [...bytesOf(ink.slice(1)), 255]);
    for (let i = 0; i < pens.length; i++)
      image.data.set(colours[pens[i]] || [], 4 * i);
    sprite.canvas = Object.assign(make("canvas"), {width, height: image.height});
    sprite.canvas.getContext("2d").putImageData(image, 0, 0);
  }
  context.drawImage(sprite.canvas, left, top);
}
