import { findPeople } from '../../transfer/read/people';

self.onmessage = async ({ data: files }: MessageEvent<File[]>) => self.postMessage(await findPeople(files));
