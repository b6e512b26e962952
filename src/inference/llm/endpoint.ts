import { Problem } from '../../problem.ts';
import { parseUrl } from '../../text/url.ts';

interface Preset {
  name: string;
  baseUrl: string;
  needsKey: boolean;
  /** What decides whether a web page may call it. The sources are in docs/models.md. */
  access: string;
  headers?: Record<string, string>;
}

const PROVIDERS = {
  openai: {
    name: 'OpenAI',
    baseUrl: 'https://api.openai.com/v1',
    needsKey: true,
    access: 'OpenAI advises against keys in browsers, so use one with a low spending limit.',
  },
  deepseek: {
    name: 'DeepSeek',
    baseUrl: 'https://api.deepseek.com',
    needsKey: true,
    access: 'DeepSeek is not known to promise that web pages may call it.',
  },
  gemini: {
    name: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    needsKey: true,
    access: 'Some users report that Gemini blocks calls from web pages.',
  },
  anthropic: {
    name: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    needsKey: true,
    access: 'Anthropic asks web pages to opt in with a header, which Etascope sends.',
    headers: { 'anthropic-dangerous-direct-browser-access': 'true' },
  },
  openrouter: {
    name: 'OpenRouter',
    baseUrl: 'https://openrouter.ai/api/v1',
    needsKey: true,
    access: 'OpenRouter passes the texts on to the provider of the model.',
  },
  ollama: {
    name: 'Ollama',
    baseUrl: 'http://localhost:11434/v1',
    needsKey: false,
    access: 'Unless this page is served from your computer, add its origin to OLLAMA_ORIGINS.',
  },
  other: {
    name: 'Another server',
    baseUrl: '',
    needsKey: false,
    access: "The server must offer OpenAI's chat completions and allow this page's origin (CORS).",
  },
};

export type Provider = keyof typeof PROVIDERS;
export const PRESETS: Record<Provider, Preset> = PROVIDERS;

export interface Endpoint {
  provider: Provider;
  baseUrl: string;
  model: string;
  /** Never stored, and sent only in the Authorization header. */
  key: string;
}

export const presetEndpoint = (provider: Provider): Endpoint => ({
  provider,
  baseUrl: PRESETS[provider].baseUrl,
  model: '',
  key: '',
});

/** Null for anything but a plain web address: one with a query or a password might hold a key. */
export function completionsUrl(baseUrl: string): URL | null {
  if (!/^https?:\/\/[^?#@]+$/i.test(baseUrl.trim()) || !parseUrl(baseUrl)) return null;
  const base = baseUrl.trim().replace(/(\/+chat\/completions)?\/*$/, '');
  return new URL(`${base}/chat/completions`);
}

/** The same for every spelling of one model's address, such as with or without a final "/". */
export const endpointKey = ({ model, baseUrl }: Pick<Endpoint, 'model' | 'baseUrl'>): string =>
  `${model.trim()} at ${completionsUrl(baseUrl)?.href ?? baseUrl}`;

/** Whether the server is on this computer or its network, which browsers guard. */
export const isLocal = ({ hostname }: URL): boolean =>
  /^(?:localhost|\[::1\]|.+\.local(?:host)?|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+)$/.test(
    hostname,
  );

export const LOCAL_ACCESS =
  'Chrome and Edge ask whether this site may reach your local network: allow it, or change that permission in the site settings beside the address. Safari blocks an https page from calling a local http server, so use another browser there, or serve Etascope from your computer';

/** The address to post to, once nothing is missing. */
export function checkEndpoint({ provider, baseUrl, model, key }: Endpoint): URL {
  const url = completionsUrl(baseUrl);
  if (!url) {
    throw new Problem('Give an address such as https://example.org/v1, with no query or password.');
  }
  if (!model.trim()) throw new Problem('Name the model, as its provider spells it.');
  if (!key.trim() && PRESETS[provider].needsKey) {
    throw new Problem(`Enter your ${PRESETS[provider].name} API key.`);
  }
  if (/[^!-~]/.test(key.trim())) {
    throw new Problem('The API key has a space or an unusual character in it; paste it again.');
  }
  return url;
}
