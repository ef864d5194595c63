// A server component, rendered for each request with the options in its query.
import { Backlit } from 'backlit/react';

export default async function Page({ searchParams }) {
  return (
    <Backlit {...await searchParams} style={{ position: 'fixed', inset: 0 }}>
      <p hidden>From the server</p>
    </Backlit>
  );
}
