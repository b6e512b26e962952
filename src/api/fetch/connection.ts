import { ServiceClient } from '../../corpus/fetch/service-client.ts';
import { SERVICE_NAMES, type Service, type ServiceName } from '../../corpus/fetch/service.ts';
import { SERVICES } from '../../corpus/fetch/services.ts';
import { Problem } from '../../problem.ts';
import type { Progress } from '../../progress.ts';
import { parseUrl } from '../../text/url.ts';
import type { Context } from '../../engine/context.ts';
import type { ServiceRequest } from './request.ts';

/** A service, with the one client whose rate all requests of a use case share. */
export interface Connection {
  name: ServiceName;
  service: Service;
  client: ServiceClient;
  hasKey: boolean;
  /** The host that is asked in place of the service. */
  mirror?: string;
  /** Reports progress, to which the client adds its reasons for waiting. */
  report(progress: Progress): void;
}

function mirrorOf(serviceUrl: string): string {
  const url = parseUrl(serviceUrl);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.host;
  throw new Problem('The service’s address must be a web address, such as http://localhost:8080.');
}

export function connect(request: ServiceRequest, { signal, onProgress }: Context): Connection {
  const name = (request.service ?? 'openalex').toLowerCase() as ServiceName;
  if (!SERVICE_NAMES.includes(name)) {
    throw new Problem(`There is no service "${name}"; choose ${SERVICE_NAMES.join(' or ')}.`);
  }
  const service = SERVICES[name];
  const mirror = request.serviceUrl === undefined ? undefined : mirrorOf(request.serviceUrl);
  // OpenAlex refuses a blank key.
  const key = request.key?.trim() || undefined;
  let latest: Progress = { label: `Asking ${service.label}`, done: 0, total: 0 };

  const client = new ServiceClient({
    label: service.label,
    url: request.serviceUrl ?? service.url,
    requestsPerSecond: service.requestsPerSecond(key !== undefined),
    key,
    parameters: service.identity?.(request.email),
    signal,
    onWait: (detail) => onProgress?.({ ...latest, detail }),
  });
  const report = (progress: Progress) => onProgress?.((latest = progress));
  return { name, service, client, hasKey: key !== undefined, mirror, report };
}
