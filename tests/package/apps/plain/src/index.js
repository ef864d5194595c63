import { mount } from 'backlit';
import 'backlit/element';

window.Backlit = { mount };
