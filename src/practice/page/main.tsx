import { render } from 'preact';
import { App } from './app.tsx';
import './styles/theme.css';
import './styles/home.css';
import './styles/channel.css';
import './styles/message.css';
import './styles/dialog.css';

render(<App />, document.body);
