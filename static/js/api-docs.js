// Shows the OpenAPI schema in Swagger UI, in the site's theme.

const darkTheme = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.documentElement.classList.toggle("dark-mode", darkTheme.matches);
darkTheme.addEventListener("change", followTheme);
followTheme();

const reference = document.getElementById("api-reference");
SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.schema,
  tryItOutEnabled: true,
  validatorUrl: null, // would send the schema's address to another site
});
