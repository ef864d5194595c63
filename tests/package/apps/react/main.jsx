// Renders <Backlit> under StrictMode, with whatever props the test gives.
import { Backlit } from 'backlit/react';
import { StrictMode, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

function App(props) {
  const handle = useRef();
  useEffect(() => {
    window.background = handle.current;
  });
  return (
    <Backlit ref={handle} style={{ height: '100%' }} {...props}>
      <div style={{ width: 20, height: 20, background: '#f00' }} />
    </Backlit>
  );
}

const root = createRoot(document.getElementById('host'));
window.render = (props) => {
  flushSync(() => root.render(<StrictMode>{props && <App {...props} />}</StrictMode>));
};
