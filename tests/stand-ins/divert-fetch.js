// Loaded with `node --import`, this sends every request of a command to the stand-in at STAND_IN_URL.
// The flag --service-url would make the stand-in's port a part of the fetch's id.
const { fetch } = globalThis;
globalThis.fetch = (address, options) => {
  const { pathname, search } = new URL(address);
  return fetch(`${process.env.STAND_IN_URL}${pathname}${search}`, options);
};
