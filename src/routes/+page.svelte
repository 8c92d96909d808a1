<h1>Ground Zero Sheet</h1>
