// Forms that the redactor was tuned on. § stands for a secret.
export const FORMS = String.raw`password       = "§"
password := "§"
'password' => '§',
const apiKey: string = "§";
DB_PASS: §
- name: DB_PASSWORD\n  value: "§"
- name: STRIPE_KEY\n  value: §
{"name": "API_TOKEN", "value": "§"}
<password>§</password>
<add key="ApiKey" value="§" />
<property name="db.password" value="§"/>
<key>ClientSecret</key>\n<string>§</string>
<user name="admin" password="§" roles="manager"/>
Server=db;Uid=sa;Pwd=§;
Data Source=db;User ID=sa;Password=§;Encrypt=True
DefaultEndpointsProtocol=https;AccountName=shop;AccountKey=§;EndpointSuffix=core.windows.net
jdbc:postgresql://db/shop?user=app&password=§&ssl=true
postgres://app:§@db.example.com:5432/shop
redis://:§@cache:6379
host=db user=app password=§ dbname=shop
https://api.example.com/v1/items?api_key=§&page=2
"https://api.example.com/v1/items?access_token=§"
Authorization: Token §
Authorization: Bearer §
Authorization: Basic §
X-Api-Key: §
PRIVATE-TOKEN: §
Cookie: session=§
curl -H "Authorization: Bearer §" https://example.com
curl -H 'x-auth-token: §' example.com
curl -u admin:§ example.com
mysql -u root -p§ shop
docker login -u ci -p § registry.example.com
sshpass -p '§' ssh deploy@example.com
redis-cli -h cache -a §
vault login §
gh secret set DEPLOY --body "§"
kubectl create secret generic db --from-literal=password=§
deploy --token § --force
deploy --api-key=§
aws configure set aws_secret_access_key §
export SERVICE_TOKEN=§
set API_KEY=§
$env:API_KEY = "§"
ConvertTo-SecureString "§" -AsPlainText # the password
ENV NPM_TOKEN §
ARG GITHUB_PAT=§
//registry.example.com/:_authToken=§
machine example.com login ci password §
spring.datasource.password=§
[database]\npassword = §
client_secret = '§'
secret_key_base: §
password: |\n  §
api_key:\n  §
variable "db_password" {\n  default = "§"\n}
token     = "§" # staging
let secret: &str = "§";
static API_KEY: &'static str = "§";
private static final String API_SECRET = "§";
var apiToken string = "§"
Dim password As String = "§"
char password[] = "§";
#define WIFI_PASS "§"
val signingKey = "§".toByteArray()
SECRET_KEY = b'§'
api_key <- "§"
(def api-key "§")
@api_token "§"
my $password = '§';
define('DB_PASSWORD', '§');
:password => "§"
Password: "§",
client = Client(api_key="§")
client.setApiKey("§")
builder.password("§").build()
new NetworkCredential("admin", "§")
smtp.login("me@example.com", "§")
requests.get(url, auth=("me", "§"))
headers["Authorization"] = "Bearer §"
headers.put("X-API-KEY", "§");
os.environ["OPENAI_API_KEY"] = "§"
os.getenv("API_KEY", "§")
const token = process.env.TOKEN || "§";
jwt.sign(payload, "§")
key := []byte("§")
{\"accessToken\":\"§\"}
CREATE USER app WITH PASSWORD '§';
ALTER USER app IDENTIFIED BY '§';
| API key | § |
**Password:** §
INFO authenticated with token=§ user=7
Error: invalid API key §
use this API key §
the password for the staging database is §
my token is §, can you put it in the env file?
Here is the key:\n\n§
§ is the admin password
log in as admin with the password §.
credentials are admin / §
Das Passwort lautet §
la contraseña es §
数据库密码是§
APIキーは § です
пароль: §`
  .split("\n")
  .map((form) => form.replaceAll("\\n", "\n"));
