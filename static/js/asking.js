// A request that ends, even on a connection that has stalled. It then throws an AbortError.

const TIMEOUT_MS = 10000;

export async function ask(url, options = {}) {
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...options, signal: stopper.signal });
    const { status, ok, redirected, headers } = response;
    return { status, ok, redirected, headers, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}
