import type { DetectorResources } from '../documents/detectors/build.ts';
import type { Platform } from '../platform/platform.ts';
import { readBundledJson } from './context.ts';

export const detectorResources = (platform: Platform): DetectorResources => ({
  openModel: platform.modelFiles,
  readBundled: (name) => readBundledJson(platform, name),
});
