import { Library } from '../../src/ui/library/library';
import { mount } from '../../src/ui/mount';

mount(Library);
