// A part of the device's storage, for the person who is signed in.
// In a browser that refuses storage, its contents last as long as the page does.

export function drawer(name) {
  const prefix = `torshov-${name}/${document.body.dataset.user}/`;
  const inMemory = new Map();

  function stored() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => [key.slice(prefix.length), localStorage.getItem(key)]);
    } catch {
      return [];
    }
  }

  return {
    entries: () => [...new Map([...stored(), ...inMemory])].map(([key, text]) => [key, JSON.parse(text)]),

    set(key, value) {
      try {
        localStorage.setItem(prefix + key, JSON.stringify(value));
        inMemory.delete(key);
      } catch {
        inMemory.set(key, JSON.stringify(value));
      }
    },

    remove(key) {
      inMemory.delete(key);
      if (stored().length) localStorage.removeItem(prefix + key);
    },
  };
}
