import { render } from 'preact';
import { App } from './app.tsx';
import './styles/theme.css';
import './styles/opening.css';
import './styles/room.css';
import './styles/message.css';
import './styles/sheet.css';

render(<App />, document.body);
